// Turns tones into Web Audio nodes.

import type { Tone } from "./sounds";

const ATTACK_S = 0.004;
/** An exponential ramp cannot reach zero. */
const SILENT = 0.001;

export class Synth {
  private readonly output: AudioNode;
  private readonly noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    // So that a chain of bombs does not clip.
    this.output = new DynamicsCompressorNode(context);
    this.output.connect(new GainNode(context, { gain: 0.6 })).connect(context.destination);
    this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }

  sound({ wave, hz, ms, volume, afterMs = 0 }: Tone): void {
    const start = this.context.currentTime + afterMs / 1000;
    const end = start + ms / 1000;
    const { source, voice } = this.makeVoice(wave);
    voice.frequency.setValueAtTime(hz[0], start).exponentialRampToValueAtTime(hz[1], end);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_S)
      .exponentialRampToValueAtTime(SILENT, end);
    voice.connect(envelope).connect(this.output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  }

  private makeVoice(wave: Tone["wave"]): {
    source: AudioScheduledSourceNode;
    voice: OscillatorNode | BiquadFilterNode;
  } {
    if (wave !== "noise") {
      const source = new OscillatorNode(this.context, { type: wave });
      return { source, voice: source };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise });
    const voice = new BiquadFilterNode(this.context, { type: "lowpass" });
    source.connect(voice);
    return { source, voice };
  }
}
