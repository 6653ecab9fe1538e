// A classic script in ES5, so that it runs where the modules cannot even be parsed.
(function () {
  /**
   * @param {string} text
   * @param {boolean} [retry] whether to offer a reload
   */
  function say(text, retry) {
    var status = /** @type {HTMLElement} */ (document.getElementById('status'));
    var button = /** @type {HTMLElement} */ (document.getElementById('retry'));
    status.textContent = text;
    status.className = 'error';
    button.hidden = !retry;
    button.onclick = function () {
      location.reload();
    };
  }

  function sayTooOld() {
    var advice = 'try a current Chrome, Edge, Firefox or Safari.';
    say('This browser is too old. The engine needs WebAssembly with garbage collection: ' + advice);
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    if (event.error instanceof SyntaxError) {
      sayTooOld();
    } else if (event.target instanceof HTMLScriptElement) {
      say('The page could not be downloaded. Check your connection.', true);
    }
  }

  addEventListener('too-old', sayTooOld);
  addEventListener('error', onError, true); // Capturing, since a script's failure does not bubble.
  if (!('noModule' in document.createElement('script'))) {
    sayTooOld();
  }
})();
