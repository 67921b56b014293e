// Answers the requests of py/blackjack/_shell/database.py from IndexedDB.

const NAME = "blackjack-coach";
const VERSION = 3;
const STORES = ["rounds", "ungraded", "review", "saves"];
// Safari has been known never to answer, and the page waits for the saves before it starts.
const OPENING_SECONDS = 10;

// Whatever else has found its way in is for Python to refuse. Undefined stays undefined.
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

// Each starts its work, and returns what gives the answer once the transaction is complete.
const REQUESTS = {
  Get(open, store, keys) {
    const found = keys.map((key) => open(store).get(key));
    return () => found.map(({ result }) => asText(result));
  },

  Scan(open, store, limit, prefix, after) {
    const end = prefix ? `${prefix}\uffff` : []; // An array sorts after all text.
    const range = IDBKeyRange.bound(prefix + after, end, Boolean(after), true);
    const keys = open(store).getAllKeys(range, limit);
    const values = open(store).getAll(range, limit);
    return () => keys.result.map((key, at) => [String(key).slice(prefix.length), asText(values.result[at])]);
  },

  Size(open, store) {
    const count = open(store).count(IDBKeyRange.bound("", [], false, true));
    return () => count.result;
  },

  Write(open, entries, expected, emptiedFirst) {
    const found = expected.map(([store, key]) => open(store).get(key));
    const isAsExpected = () => expected.every(([, , text], at) => asText(found[at].result) === text);

    function write() {
      for (const store of emptiedFirst) open(store).clear();
      for (const [store, key, text] of entries) {
        if (text === undefined) open(store).delete(key);
        else open(store).put(text, key);
      }
    }

    function writeIfExpected({ target: { transaction } }) {
      try {
        if (isAsExpected()) write();
      } catch {
        abandon(transaction);
      }
    }

    if (found.length) found.at(-1).onsuccess = writeIfExpected;
    else write();
    return isAsExpected;
  },
};

let connection = null;

// Kept open, because opening takes the longer, the more there is in it.
function connect() {
  connection ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => createStores(opening.result);
    const timer = setTimeout(reject, OPENING_SECONDS * 1000);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = ({ target: { result } }) => {
      clearTimeout(timer);
      // It must never hold up another tab's upgrade.
      result.onversionchange = result.onclose = () => disconnect(result);
      resolve(result);
    };
  }).catch(() => disconnect());
  return connection;
}

function disconnect(database) {
  database?.close();
  connection = null;
}

function createStores(database) {
  for (const store of STORES) {
    if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
  }
}

function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

function transact(database, kind, fields, done) {
  let transaction;
  const fail = () => {
    disconnect(database); // Safari can lose a connection without saying so.
    done();
  };
  try {
    transaction = database.transaction(STORES, kind === "Write" ? "readwrite" : "readonly");
    const answer = REQUESTS[kind]((store) => transaction.objectStore(store), ...fields);
    transaction.oncomplete = () => done(answer());
    transaction.onabort = fail;
  } catch {
    abandon(transaction);
    fail();
  }
}

// `done` is called later, once, and with nothing if the request fails.
window.askDatabase = (kind, fields, done) => {
  connect().then((database) => transact(database, kind, fields, done));
};

connect(); // While Python loads.
