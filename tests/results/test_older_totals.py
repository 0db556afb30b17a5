import json

import pytest

from game.results.older_totals import OlderTotals, Row, read_older_totals
from game.results.total import Total
from game.rules.errors import Refusal
from tests.helpers import made_up_results


@pytest.mark.parametrize("damage", [{"seats": 9}, {"bars": [1]}, {"won": 77}])
def test_a_row_that_cannot_be_true_is_refused(damage):
    total = Total().after(made_up_results(3, seed=1))
    older_totals = OlderTotals({Row("0001", "ten", 2, "easy"): total})
    data = json.loads(json.dumps(older_totals.to_data()))
    assert read_older_totals(data) == older_totals
    data["rows"][0] |= damage
    with pytest.raises(Refusal):
        read_older_totals(data)
