#include "views/backgammon/library/NamesCard.h"

#include "views/common/Style.h"

#include <QScrollBar>

namespace parlour::backgammon {

NamesCard::NamesCard(LibraryModel& library, QWidget* parent) : m_library(library)
{
    setParent(parent);
    setObjectName("namesCard");
    hide();
    m_names->setObjectName("ownNames");
    m_names->setAccessibleName(tr("Your names"));
    m_names->setFrameShape(QFrame::NoFrame);
    m_names->setUniformItemSizes(true);
    m_names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    // A click on the name does what one on its box does.
    connect(m_names, &QListWidget::itemPressed, this,
            [this](const QListWidgetItem* item) { m_stateAtPress = item->checkState(); });
    connect(m_names, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
        item->setCheckState(m_stateAtPress == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
    Label* title = paragraph(tr("Which of these names are yours?"));
    title->setScale(1.05, QFont::DemiBold);
    auto* done = new ActionButton(makeAction(this, "namesDone", tr("Done"), {}, [this] {
        m_library.setOwnNames(ticked());
        hide();
    }));
    Style::setVariant(done, Style::Variant::Primary);
    setLayout(column({title,
                      paragraph(tr("Your progress and your drills come from their matches."), Tone::Plain),
                      {m_names, 1},
                      done}));

    const auto refresh = [this] {
        if (!isHidden())
            fill();
        else if (m_library.needsNames())
            ask();
    };
    connect(&library, &LibraryModel::changed, this, refresh);
    refresh();
}

void NamesCard::ask()
{
    m_names->clear();
    fill();
    show();
}

void NamesCard::fill()
{
    // Whoever is rarer than these is an opponent.
    constexpr int mostNames = 200;
    const bool isNew = m_names->count() == 0;
    const QStringList chosen = ticked();
    const int scrolled = m_names->verticalScrollBar()->value();
    m_names->clear();
    for (const KnownName& known : m_library.roster().names) {
        if (m_names->count() >= mostNames && !known.isOwn)
            continue;
        auto* item = new QListWidgetItem(tr("%1 (%2)").arg(known.name.isEmpty() ? tr("no name") : known.name,
                                                           QString::number(known.matches)),
                                         m_names);
        item->setData(Qt::UserRole, known.name);
        item->setCheckState((isNew ? known.isOwn : chosen.contains(known.name)) ? Qt::Checked
                                                                                : Qt::Unchecked);
    }
    m_names->doItemsLayout();
    m_names->verticalScrollBar()->setValue(scrolled);
}

QStringList NamesCard::ticked() const
{
    QStringList names;
    for (int row = 0; row < m_names->count(); ++row) {
        if (m_names->item(row)->checkState() == Qt::Checked)
            names << m_names->item(row)->data(Qt::UserRole).toString();
    }
    return names;
}

} // namespace parlour::backgammon
