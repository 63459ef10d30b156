#include "views/backgammon/advice/CubeTable.h"

#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/Jargon.h"
#include "model/backgammon/wording/Names.h"

#include <QGridLayout>

namespace parlour::backgammon {

CubeTable::CubeTable() : m_title(new TermLabel(Jargon::in))
{
    setObjectName("cubeTable");
    setContentsMargins(12, 6, 12, 6);
    m_title->setTone(Tone::Plain);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_title, 0, 0, 1, 3);
    for (const Line& line : m_lines) {
        const int row = grid->rowCount();
        line.name->setMinimumWidth(1);
        grid->addWidget(line.name, row, 0);
        grid->addWidget(line.mark, row, 1);
        grid->addWidget(line.equity, row, 2, Qt::AlignRight);
    }
}

void CubeTable::showFor(const std::optional<CubeFinding>& finding)
{
    setVisible(finding.has_value());
    if (!finding)
        return;
    m_title->say(tr("%1’s equity").arg(Names::of(finding->game.side)));
    const auto rows = CubeWording::rows(finding->critique);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Line& line = m_lines[index];
        line.name->setText(rows[index].name);
        line.equity->setText(Figures::equity(rows[index].equity));
        const bool isWrong = rows[index].isWronglyChosen;
        line.mark->setText(rows[index].isRight ? tr("right") : isWrong ? tr("chosen") : QString());
        line.mark->setTone(isWrong ? Tone::Bad : Tone::Good);
        for (Label* label : {line.name, line.equity})
            label->setScale(1, rows[index].isRight ? QFont::DemiBold : QFont::Normal);
    }
}

} // namespace parlour::backgammon
