// Every sound is synthesised from two parts: a burst of noise and a tone. Cards are filtered noise
// (`paper`), the table is a low `knock`, and good news is a xylophone note (`chime`).
// tests/browser/test_sound.py renders each sound, and checks its level and length.

/**
 * One part of a sound, which schedules itself on an audio context.
 * @param start in the context's seconds
 * @param pitch multiplies the frequency of a tone
 */
type Voice = (context: BaseAudioContext, start: number, pitch: number) => void;

/** When a part begins and how long it lasts are in seconds, and `peak` is a gain from 0 to 1. */
interface Part {
  at?: number;
  hertz: number;
  peak: number;
  length: number;
}

const NOISE_SECONDS = 0.5;
/** Semitones of a major pentatonic scale, in which any two notes sound well together. */
const RISING_SCALE = [0, 2, 4, 7, 9, 12];

let noise: AudioBuffer | undefined;

function whiteNoise({ sampleRate }: BaseAudioContext) {
  if (!noise) {
    noise = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    const samples = noise.getChannelData(0).map(() => Math.random() * 2 - 1);
    noise.copyToChannel(samples, 0);
  }
  return noise;
}

/** Fade a source in from silence and out again, so that it starts and ends without a click. */
function envelope(source: AudioNode, start: number, rise: number, { peak, length }: Part) {
  const volume = new GainNode(source.context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + rise)
    .exponentialRampToValueAtTime(peak / 500, start + length);
  source.connect(volume).connect(source.context.destination);
}

/** Each burst differs a little, because the same sound forty times a minute is tiring. */
function paper(part: Part, rise = 0.002): Voice {
  const { at = 0, hertz, length } = part;
  return (context, start) => {
    const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context) });
    const frequency = hertz * (0.9 + Math.random() / 5);
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.9 });
    envelope(source.connect(band), start + at, rise, part);
    source.start(start + at, Math.random() * (NOISE_SECONDS - length), length);
  };
}

/** @param fall the last frequency, as a share of the first */
function tone(part: Part, fall = 1): Voice {
  const { at = 0, hertz, length } = part;
  return (context, start, pitch) => {
    const source = new OscillatorNode(context);
    source.frequency
      .setValueAtTime(hertz * pitch, start + at)
      .exponentialRampToValueAtTime(hertz * pitch * fall, start + at + length);
    envelope(source, start + at, 0.003, part);
    source.start(start + at);
    source.stop(start + at + length);
  };
}

const card = (at: number, hertz: number, peak: number) => [
  paper({ at, hertz, peak, length: 0.07 }),
  tone({ at, hertz: hertz / 10, peak: peak / 5, length: 0.06 }, 0.5),
];

const knock = (at: number, hertz: number, peak: number) => [
  tone({ at, hertz, peak, length: 0.09 }, 0.7),
  paper({ at, hertz: hertz * 3, peak, length: 0.03 }),
];

const chime = (at: number, hertz: number, peak: number, length = 0.5) => [
  tone({ at, hertz, peak, length }),
  tone({ at, hertz: hertz * 4, peak: peak / 4, length: length / 5 }),
];

const slide = (at: number, peak: number) => paper({ at, hertz: 3200, peak, length: 0.16 }, 0.05);

const refusal = () => [...knock(0, 300, 0.16), ...knock(0.11, 250, 0.14)];

export const SOUNDS = {
  // Cards. A sound that is named after a kind of event in a round is played for that event.
  card: () => card(0, 2600, 0.6),
  opponentCard: () => card(0, 1700, 0.42),
  pick: () => card(0, 3000, 0.22),
  draw: () => [slide(0, 0.14)],
  late: () => [...card(0, 1700, 0.5), ...card(0.045, 2900, 0.5), slide(0.08, 0.18)],
  offer: () => [...knock(0, 480, 0.1), ...knock(0.12, 480, 0.1)],
  flip: () => [slide(0, 0.22), ...card(0.07, 2200, 0.55), ...card(0.1, 2800, 0.55)],
  slap: () => [
    paper({ hertz: 1300, peak: 0.55, length: 0.16 }),
    paper({ hertz: 3400, peak: 0.3, length: 0.07 }),
    tone({ hertz: 150, peak: 0.2, length: 0.2 }, 0.4),
  ],
  stack: () => card(0, 2200, 0.3),
  move: () => card(0, 2200, 0.3),
  take: () => [slide(0, 0.08)],
  deal: () => [0, 0.08, 0.16, 0.24].map((at) => slide(at, 0.16)),
  wrong: refusal,
  early: refusal,

  // Signals.
  count: () => knock(0, 700, 0.1),
  right: () => [...chime(0, 523, 0.1, 0.2), ...chime(0.07, 784, 0.1, 0.3)],
  run: () => chime(0, 523, 0.08, 0.25),
  streak: () => [659, 784, 1047, 1319].flatMap((hertz, n) => chime(n * 0.06, hertz, 0.1, 0.35)),
  final: () => chime(0.06, 988, 0.08, 0.3),

  // Results.
  win: () =>
    [523, 659, 784, 1047].flatMap((hertz, n) => chime(0.12 + n * 0.1, hertz, 0.17, 0.5 + n / 6)),
  loss: () => [...chime(0.12, 494, 0.12), ...chime(0.3, 392, 0.12, 0.7)],
  tie: () => [...chime(0.12, 440, 0.12), ...chime(0.3, 440, 0.12, 0.7)],
  star: () => [...chime(0, 1319, 0.09), ...chime(0.08, 1568, 0.09, 0.8)],
} satisfies Record<string, () => Voice[]>;

export type SoundName = keyof typeof SOUNDS;

/** @param step how many notes up the scale to play it. The scale ends after an octave. */
export function scheduleSound(context: BaseAudioContext, name: SoundName, step = 0) {
  const semitones = RISING_SCALE[Math.min(step, RISING_SCALE.length - 1)];
  const { currentTime } = context;
  for (const voice of SOUNDS[name]()) voice(context, currentTime, 2 ** (semitones / 12));
}
