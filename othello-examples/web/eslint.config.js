import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ['src/test/**'], languageOptions: { globals: globals.node } },
  { files: ['**/too-old.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
];
