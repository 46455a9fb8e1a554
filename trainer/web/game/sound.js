// Small sounds, made on the spot.

/** @type {Record<string, number[]>} the notes of each, in hertz */
const TUNES = {
  mine: [660],
  theirs: [440],
  wrong: [150, 120],
  late: [300],
  early: [150, 120],
  offer: [390, 520],
  count: [520],
  flip: [780, 1040],
  player: [520, 660, 780, 1040],
  bot: [390, 330, 260],
  tie: [440, 440],
};
const NOTE_S = 0.09;

/** @type {AudioContext | undefined} */
let context;

/** @param {string} name */
export function playSound(name) {
  context ??= new AudioContext();
  const audio = context;
  audio.resume();
  TUNES[name]?.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(0.2, start)
      .exponentialRampToValueAtTime(0.001, start + NOTE_S * 1.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_S * 1.5);
  });
}
