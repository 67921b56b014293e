from tools.relay_process import RelayProcess, free_port

# By the twentieth failure at one path, Firefox would wait a minute, and the driver gives up first.
_FAILURES = 20
_TRY_THE_RELAY = """
const [times, done] = arguments;
let hear;
window.report = (kind) => hear(kind);
import(new URL("web/network.js", location.href)).then(async ({ makeNetwork }) => {
  window.network ??= makeNetwork((kind) => report(kind));
  const heard = [];
  while (heard.length < times) {
    network.open_relay("a".repeat(32));
    heard.push(await new Promise((resolve) => (hear = resolve)));
  }
  done(heard);
});"""


def test_firefox_holds_back_no_retry_however_many_have_failed(firefox):
    port = free_port()
    with RelayProcess("--host", "127.0.0.1", port=port) as relay:
        firefox.open(relay.url).expect("#offline-status", "Ready offline")
    try_the_relay = firefox.driver.execute_async_script
    assert try_the_relay(_TRY_THE_RELAY, _FAILURES) == ["relay-closed"] * _FAILURES
    with RelayProcess("--host", "127.0.0.1", port=port):
        assert try_the_relay(_TRY_THE_RELAY, 1) == ["relay-said"]
