// A classic script in ES5, so that it runs where the modules cannot even be parsed.
(function () {
  function sayTooOld() {
    var ids = ['loading', 'progress', 'too-old'];
    for (var i = 0; i < ids.length; i++) {
      var element = /** @type {HTMLElement} */ (document.getElementById(ids[i]));
      element.hidden = ids[i] !== 'too-old';
    }
  }

  addEventListener('too-old', sayTooOld);
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError) {
      sayTooOld();
    }
  });
  if (!('noModule' in document.createElement('script'))) {
    sayTooOld();
  }
})();
