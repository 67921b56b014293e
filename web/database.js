// Answers the requests of py/blackjack/_shell/database.py from IndexedDB.

const NAME = "blackjack-coach";
const VERSION = 4;
const STAGING = "staging";
const STORES = ["rounds", "ungraded", "review", "saves", "archive", "aside", STAGING];
// Safari has been known never to answer, and the page waits for the saves before it starts.
const OPENING_SECONDS = 10;

// Whatever else has found its way in is for Python to refuse. Undefined stays undefined.
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

function keysWith(prefix, from = "") {
  const end = prefix ? `${prefix}\uffff` : []; // An array sorts after all text.
  return IDBKeyRange.bound(prefix + from, end, Boolean(from), true);
}

// Gives the last request, which is the last to be answered.
function writeAll(open, entries) {
  let request;
  for (const [store, key, text] of entries) {
    request = typeof text === "string" ? open(store).put(text, key) : open(store).delete(key);
  }
  return request;
}

// Goes on once a request is answered. A fault there undoes the whole transaction.
function after(request, next) {
  request.onsuccess = () => {
    try {
      next(request.result);
    } catch {
      abandon(request.transaction);
    }
  };
}

// Each starts its work, and returns what gives the answer once the transaction is complete.
const REQUESTS = {
  Get(open, store, keys) {
    const found = keys.map((key) => open(store).get(key));
    return () => found.map(({ result }) => asText(result));
  },

  Scan(open, store, limit, prefix, from) {
    const range = keysWith(prefix, from);
    const keys = open(store).getAllKeys(range, limit);
    const values = open(store).getAll(range, limit);
    return () => keys.result.map((key, at) => [String(key).slice(prefix.length), asText(values.result[at])]);
  },

  Keys(open, store, prefix) {
    const keys = open(store).getAllKeys(keysWith(prefix));
    return () => keys.result.map(String);
  },

  Size(open, store) {
    const count = open(store).count(keysWith(""));
    return () => count.result;
  },

  Write(open, entries, expected, emptiedFirst) {
    const found = expected.map(([store, key]) => open(store).get(key));
    const isAsExpected = () => expected.every(([, , text], at) => asText(found[at].result) === text);

    function write() {
      for (const store of emptiedFirst) open(store).clear();
      writeAll(open, entries);
    }

    if (found.length) after(found.at(-1), () => isAsExpected() && write());
    else write();
    return isAsExpected;
  },

  // A batch is read only once the one before it is written, so that few are in memory at once.
  Restore(open, prefix, batches, progress) {
    const keys = open(STAGING).getAllKeys();
    const isWhole = () => keys.result.length === batches && keys.result.every((key) => key.startsWith(prefix));

    function copyFrom(at) {
      progress(at);
      if (at === batches) return void open(STAGING).clear();
      after(open(STAGING).get(keys.result[at]), (text) => {
        const last = writeAll(open, JSON.parse(text));
        if (last) after(last, () => copyFrom(at + 1));
        else copyFrom(at + 1);
      });
    }

    after(keys, () => {
      if (!isWhole()) return;
      for (const store of STORES) if (store !== STAGING) open(store).clear();
      copyFrom(0);
    });
    return isWhole;
  },
};

const WRITERS = ["Write", "Restore"];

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
    transaction = database.transaction(STORES, WRITERS.includes(kind) ? "readwrite" : "readonly");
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
