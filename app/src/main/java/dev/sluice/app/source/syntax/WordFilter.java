package dev.sluice.app.source.syntax;

/**
 * Says quickly that a text cannot hold a word. The rules ask every file about a hundred words, and
 * nearly always the answer is no.
 */
final class WordFilter {
  private static final int RUN = 4;

  private final long[] bits;
  private final int shift;

  WordFilter(String text) {
    int size = Math.max(Long.SIZE, Integer.highestOneBit(text.length()) * 8);
    bits = new long[size / Long.SIZE];
    shift = Integer.numberOfLeadingZeros(size) + 1;
    int run = 0;
    for (int i = 0; i < text.length(); i++) {
      run = extend(run, text.charAt(i));
      int bit = bit(run);
      bits[bit / Long.SIZE] |= 1L << bit;
    }
  }

  boolean mayHold(String word) {
    int run = 0;
    for (int i = 0; i < word.length(); i++) {
      run = extend(run, word.charAt(i));
      if (i >= RUN - 1 && (bits[bit(run) / Long.SIZE] & (1L << bit(run))) == 0) {
        return false;
      }
    }
    return true;
  }

  /** The low bytes of the last four characters. */
  private static int extend(int run, char character) {
    return (run << Byte.SIZE) | (character & 0xff);
  }

  private int bit(int run) {
    return (run * 0x9E3779B1) >>> shift;
  }
}
