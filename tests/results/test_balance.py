import json

import pytest

from game.results.balance import Balance, Row, read_balance
from game.results.total import Total
from game.rules.errors import Refusal
from tests.helpers import made_up_results


@pytest.mark.parametrize("damage", [{"seats": 9}, {"bars": [1]}, {"won": 77}])
def test_a_row_that_cannot_be_true_is_refused(damage):
    total = Total().after(made_up_results(3, seed=1))
    balance = Balance({Row("0001", "ten", 2, "easy"): total})
    data = json.loads(json.dumps(balance.to_data()))
    assert read_balance(data) == balance
    data["rows"][0] |= damage
    with pytest.raises(Refusal):
        read_balance(data)
