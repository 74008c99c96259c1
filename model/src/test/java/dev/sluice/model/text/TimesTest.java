package dev.sluice.model.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.model.BadInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TimesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-01-31T09:00:00Z",
        "2027-01-31 09:00 UTC",
        "2027-01-31T10:00:00+01:00",
        "2027-01-31T10:00:00+0100",
        "2027-01-31 10:00:00+01",
        "2027-01-31 09:00:00.000 +0000",
        "2027-01-31T03:30:00-0530"
      })
  void anOffsetIsReadInEveryUsualForm(String text) {
    assertThat(Times.instant(text)).isEqualTo("2027-01-31T09:00:00Z");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2027-01-31T09:00:00", "2027-02-30T09:00:00Z", "2027-01-31"})
  void aTimeThatWouldNeedAGuessIsRefused(String text) {
    assertThatThrownBy(() -> Times.instant(text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(text);
  }
}
