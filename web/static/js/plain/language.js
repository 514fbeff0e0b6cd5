// The language menu, which every page has, an old television's too.

var languageMenu = /** @type {HTMLSelectElement} */ (document.getElementById("language"));

languageMenu.addEventListener("change", function () {
  var asking = new XMLHttpRequest();
  asking.open("PUT", "/language");
  asking.setRequestHeader("Content-Type", "application/json");
  asking.onload = function () {
    location.reload();
  };
  asking.send(JSON.stringify({ language: languageMenu.value || null }));
});
