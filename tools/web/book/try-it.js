// A browser will not run the engine from a file, so a book that was opened as one says how to serve it.

if (location.protocol === "file:") {
  for (const link of document.querySelectorAll(".try-it a")) {
    link.onclick = (event) => {
      event.preventDefault();
      link.parentElement.prepend("Run ", Object.assign(document.createElement("code"), { textContent: "moonkeep serve" }), " in a terminal, and then ");
      Object.assign(link, { href: `http://127.0.0.1:7777/${link.search}`, onclick: null });
    };
  }
}
