package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;

class ColumnsJourneyTest extends Journey {
    private List<String> rows() {
        return TestEngine.lines(onUi(document().source().dataset()::get).query().sql());
    }

    @Test
    void aBadRowIsSetAsideAndAnUnclearDateAnswered() {
        open(TestEngine.write(
                folder.resolve("bookings.csv"), "day,n\n03/04/2022,1\n04/04/2022,2,extra\n05/06/2022,3\n"));

        click("Set such rows aside");
        click("1 more note");
        click("Day first");

        assertThat(rows()).containsExactly("2022-04-03|1", "2022-06-05|3");
        assertThat(visibleText()).anyMatch(text -> text.startsWith("1 row that could not be read is set aside"));
        click("See them");
        assertThat(onUi(() -> lookup("#notice-details").queryTextInputControl().getText()))
                .contains("line 3", "04/04/2022,2,extra");
    }

    @Test
    void aTypeIsChangedAfterSeeingWhatWouldNotFit() {
        open(TestEngine.write(folder.resolve("weights.csv"), "kg,item\n1,fig\n2.5,yam\n"));
        click("#tab-columns");

        pick("#column-type", "Whole number");
        click("Make it missing");

        assertThat(rows()).containsExactly("1|fig", "∅|yam");
    }

    @Test
    void aReadingOptionChangesTheTable() {
        open(TestEngine.write(folder.resolve("names.csv"), "Al,Oslo\nBo,Rome\n"));
        click("#tab-columns");
        click("Reading options");

        pick("#reading-first-row-holds", "Data");

        assertThat(rows()).containsExactly("Al|Oslo", "Bo|Rome");
    }
}
