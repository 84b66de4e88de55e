package wigeon.ui.table.rowpanel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OutlineTest {
    @Test
    void nestedValuesAreOutlinedWithoutBreakingInsideQuotes() {
        assertThat(Outline.of("{'a': ['x, y', 'it\\'s]'], 'b': []}")).isEqualTo("""
                {
                   'a': [
                      'x, y',
                      'it\\'s]'
                   ],
                   'b': []
                }""");
    }
}
