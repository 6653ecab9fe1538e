// In one process, so that they share a browser and a tab.
import './page/play.js';
import './page/study.js';
import './page/puzzles.js';
import './page/failures.js';
