/** Best Shot's sounds. */

import { melody, tones } from "../../audio/sound.js";

export const FACT_SOUNDS = {
  tossed: () => tones("sine", 0.2, [[0, 0.7, 1100, 240]]),
  lifted: () => tones("triangle", 0.25, [[0, 0.7, 160, 640]]),
};

/** The stage plays these when tossing opens and when the answer is shown. No fact marks those moments. */
export const CARD_SOUNDS = {
  opened: () => tones("sine", 0.3, melody(0.07, 659, 988)),
  answered: () => tones("triangle", 0.3, melody(0.09, 523, 659, 784, 1047)),
};
