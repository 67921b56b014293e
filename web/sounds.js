// A card on felt and the click of chips, both made from filtered noise.

// Each burst is [delay in seconds, length in seconds, pitch in hertz, how narrow a band, loudness].
const SOUNDS = {
  card: [
    [0, 0.12, 2400, 0.7, 0.1],
    [0.08, 0.05, 420, 1, 0.2],
  ],
  chips: [
    [0, 0.03, 3900, 9, 0.6],
    [0.055, 0.025, 4600, 9, 0.4],
    [0.09, 0.02, 4200, 9, 0.2],
  ],
};
const QUIET_MILLISECONDS = 1500;

let audio;
let quietTimer;

function burst([delay, seconds, frequency, Q, gain]) {
  const length = Math.round(seconds * audio.sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate: audio.sampleRate });
  const fading = (_, at) => (2 * Math.random() - 1) * (1 - at / length) ** 2;
  buffer.copyToChannel(Float32Array.from({ length }, fading), 0);

  const noise = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });
  noise.connect(band).connect(new GainNode(audio, { gain })).connect(audio.destination);
  noise.start(audio.currentTime + delay);
}

window.playSound = (name) => {
  // Before the first tap, a browser would hold every sound back, and then play them all at once.
  if (!window.AudioContext || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume().catch(console.warn);
  SOUNDS[name].forEach(burst);
  // A running context keeps the device's audio busy.
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => audio.suspend().catch(console.warn), QUIET_MILLISECONDS);
};
