package dev.sluice.views.parts;

import java.util.function.Function;
import javafx.util.StringConverter;

/** Words for the items of a list that cannot be typed into. */
public final class Choices {
  private Choices() {}

  public static <T> StringConverter<T> named(Function<T, String> words) {
    return new StringConverter<>() {
      @Override
      public String toString(T item) {
        return item == null ? "" : words.apply(item);
      }

      @Override
      public T fromString(String text) {
        throw new UnsupportedOperationException("The list is not editable");
      }
    };
  }
}
