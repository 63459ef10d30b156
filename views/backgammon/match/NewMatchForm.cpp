#include "views/backgammon/match/NewMatchForm.h"

#include "model/backgammon/wording/Names.h"
#include "views/common/Style.h"

namespace parlour::backgammon {

NewMatchForm::NewMatchForm(PageModel& page) : m_page(page)
{
    m_colour->setObjectName("colour");
    for (const Side side : bothSides) {
        m_colour->addItem(Names::of(side));
        m_names[side]->setObjectName(side == Side::White ? "whiteName" : "redName");
        m_names[side]->setPlaceholderText(Names::of(side));
        m_names[side]->setMaxLength(24);
        m_names[side]->setTextMargins(5, 0, 5, 0);
        connect(m_names[side], &QLineEdit::returnPressed, this, &NewMatchForm::start);
    }
    setFocusProxy(m_opponent);
    // A player's name goes with them.
    connect(m_colour, &QComboBox::currentIndexChanged, this, [this] {
        const QString white = m_names[Side::White]->text();
        m_names[Side::White]->setText(m_names[Side::Red]->text());
        m_names[Side::Red]->setText(white);
    });

    m_length->setObjectName("matchLength");
    m_length->addItem(GameWording::terms({}));
    for (int points = 1; points <= 25; ++points)
        m_length->addItem(GameWording::terms({.terms = {points}}));
    m_jacoby->setObjectName("jacoby");
    m_jacoby->setToolTip(tr("For money only: gammons count once the cube has been turned"));
    connect(m_length, &QComboBox::currentIndexChanged, m_jacoby,
            [this](int points) { m_jacoby->setEnabled(points == 0); });
    m_length->setCurrentIndex(5);

    auto* go = new ActionButton(makeAction(this, "startMatch", tr("Start"), {}, [this] { start(); }));
    Style::setVariant(go, Style::Variant::Primary);
    auto* cancel =
        new ActionButton(makeAction(this, "cancelMatch", tr("Cancel"), {}, [this] { emit closed(); }));
    setLayout(
        column({caption(tr("Play &against"), m_opponent), m_opponent, caption(tr("&Your colour"), m_colour),
                m_colour, caption(tr("&White’s name"), m_names[Side::White]), m_names[Side::White],
                caption(tr("&Red’s name"), m_names[Side::Red]), m_names[Side::Red],
                caption(tr("&Length"), m_length), m_length, m_jacoby, row({go, cancel})}));
}

void NewMatchForm::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    const Habits& habits = m_page.habits();
    m_opponent->setSeat(habits.opponent);
    m_colour->setCurrentIndex(static_cast<int>(habits.side));
    m_names[habits.side]->setText(habits.name);
}

Side NewMatchForm::side() const
{
    return bothSides.at(m_colour->currentIndex());
}

void NewMatchForm::start()
{
    const int points = m_length->currentIndex();
    m_page.beginMatch({{m_names[Side::White]->text().simplified(), m_names[Side::Red]->text().simplified()}},
                      points > 0 ? Terms{.length = points} : Terms{.hasJacoby = m_jacoby->isChecked()},
                      side(), m_opponent->seat());
    emit closed();
}

} // namespace parlour::backgammon
