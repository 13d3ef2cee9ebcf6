import pytest
from PySide6.QtWidgets import QWidget

from app.widgets.controls import Panel, column
from app.widgets.veil import Veil


@pytest.mark.parametrize("covered", ["panel", "body"])
def test_a_message_leaves_the_corners_of_panels_round(covered, window):
    panel, body = Panel(), QWidget()
    body.setLayout(column(panel))
    veil = Veil(panel if covered == "panel" else body)
    window.centralWidget().hide()
    body.setParent(window)
    body.setGeometry(100, 100, 200, 200)
    body.show()

    def corner_and_edge():
        picture = window.grab().toImage()
        return picture.pixelColor(100, 100), picture.pixelColor(200, 102)

    before = corner_and_edge()
    veil.explain("There is no bet.")
    assert corner_and_edge() == before
    assert before[0] != before[1]
