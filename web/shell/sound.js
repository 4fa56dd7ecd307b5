// Quiet card sounds, made from filtered noise so that there is nothing to download, and their haptics.
import { afterFrame } from "./first_frame.js";

const VIBRATIONS = { pick: 6, play: 12, capture: 18, sweep: [25, 70, 25, 70, 40], win: [30, 110, 30, 110, 30, 110, 160] };
const QUIET_MS = 45_000;
// Each part is [start in seconds, length, pitch in Hz, loudness]; a chime is a tone, and the rest is noise.
const SOUNDS = {
  pick: { noise: [[0, 0.03, 3200, 0.1]] },
  play: { noise: [[0, 0.16, 2400, 0.06], [0.22, 0.06, 700, 0.4]] },
  capture: { noise: [[0, 0.24, 1800, 0.14], [0.28, 0.06, 900, 0.3]] },
  deal: { noise: [0, 1, 2, 3, 4, 5].map((card) => [card * 0.07, 0.05, 2200 + 150 * card, 0.17]) },
  sweep: {
    noise: [[0.1, 0.3, 4200, 0.14], [0.5, 0.3, 3400, 0.14]],
    chime: [[0, 0.5, 659, 0.04], [0.12, 0.5, 831, 0.04], [0.24, 0.8, 988, 0.04]],
  },
  // Castanets, a rising call, and a strummed chord of A major.
  win: {
    noise: [0, 0.07, 0.14, 0.28, 0.42].map((start) => [start, 0.03, 2600, 0.22]),
    chime: [
      ...[440, 554, 659].map((pitch, note) => [note * 0.14, 0.3, pitch, 0.05]),
      ...[220, 330, 440, 554, 659, 880].map((pitch, string) => [0.42 + string * 0.03, 1.3, pitch, 0.03]),
    ],
  },
  point: { chime: [[0, 0.3, 880, 0.035]] },
};

export class Sounds {
  isOn = false;
  vibrates = false;
  #context;
  #noise;
  #rest;
  #staysAwake = false;

  constructor() {
    // Audio may start only in a gesture, and iOS stops it again at a screen lock.
    for (const name of ["pointerup", "click", "keydown"]) addEventListener(name, () => this.#wake());
  }

  // Opening the device is slow, so it is best done while nobody waits.
  prepare() {
    if (this.#context || !this.isOn || !window.AudioContext) return;
    // Mixes with the player's own music, and obeys the silent switch.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    this.#context = new AudioContext({ latencyHint: 0.04 });
    const { sampleRate } = this.#context;
    this.#noise = new AudioBuffer({ length: Math.ceil(sampleRate / 3), sampleRate });
    this.#noise.copyToChannel(new Float32Array(this.#noise.length).map(() => Math.random() * 2 - 1), 0);
  }

  // While others play, the next sound may be minutes after the last tap, and only a tap could wake the device.
  stayAwake(isWanted) {
    this.#staysAwake = isWanted;
    this.#restLater();
  }

  // After the frame, so that a sound never holds up what it goes with.
  play(name) {
    if (!document.hidden) afterFrame(() => this.#play(name));
  }

  #play(name) {
    if (this.vibrates && VIBRATIONS[name] && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(VIBRATIONS[name]);
    }
    if (!this.isOn || this.#context?.state !== "running") return;
    const { noise = [], chime = [] } = SOUNDS[name];
    for (const part of noise) {
      const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise });
      const filter = new BiquadFilterNode(this.#context, { type: "bandpass", frequency: part[2] });
      this.#shape(source, source.connect(filter), part);
    }
    for (const part of chime) {
      const source = new OscillatorNode(this.#context, { type: "triangle", frequency: part[2] });
      this.#shape(source, source, part);
    }
  }

  #wake() {
    this.prepare();
    clearTimeout(this.#rest);
    if (!this.isOn || !this.#context) return void this.#context?.suspend().catch(() => {});
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    this.#restLater();
  }

  // A running device drains the battery even in silence.
  #restLater() {
    clearTimeout(this.#rest);
    if (!this.#staysAwake) this.#rest = setTimeout(() => this.#context?.suspend().catch(() => {}), QUIET_MS);
  }

  #shape(source, output, [delay, length, , loudness]) {
    const start = this.#context.currentTime + delay;
    const level = new GainNode(this.#context, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + length / 6);
    level.gain.exponentialRampToValueAtTime(0.001, start + length);
    output.connect(level).connect(this.#context.destination);
    source.onended = () => level.disconnect();
    source.start(start);
    source.stop(start + length);
  }
}
