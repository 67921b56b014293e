// localStorage and sessionStorage, for _browser/ports.py.
// Pyodide copies a string a character at a time, which for a long night's saves would be most of a
// tap. So a text that Python has already is not passed again, and one to store may come as bytes.

const decoder = new TextDecoder();

window.openStorage = (name) => {
  const passed = new Map();
  const note = (key, text) => void (text === null ? passed.delete(key) : passed.set(key, text));
  return {
    // Gives true for the text that was last read or written.
    read(key) {
      const text = window[name].getItem(key);
      if (text === passed.get(key)) return true;
      note(key, text);
      return text;
    },
    write(key, given) {
      const text = typeof given === "string" ? given : decoder.decode(given);
      window[name].setItem(key, text);
      note(key, text);
    },
    remove(key) {
      window[name].removeItem(key);
      note(key, null);
    },
    list: () => Object.keys(window[name]),
  };
};
