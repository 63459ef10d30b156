#include "views/rps/ProblemCard.h"

#include "model/rps/ProblemListModel.h"
#include "views/common/RowList.h"

namespace parlour::rps {

ProblemCard::ProblemCard(const GuideModel& guide, RoundTableModel& rounds)
{
    auto* problems = new ProblemListModel(guide, this);
    auto* list = new RowList("problems", problems);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* heading = paragraph({}, Tone::Caution);
    heading->setObjectName("problemCount");
    heading->setScale(1, QFont::DemiBold);
    setContentsMargins(12, 8, 12, 8);
    setLayout(column({heading, list}, 4));
    setTone(Tone::Caution);

    connect(list, &RowList::chosen, &rounds,
            [problems, &rounds](int row) { rounds.pointAt(problems->rows()[row].roundsBefore); });
    connect(&guide, &GuideModel::changed, this, [=, this, &guide] {
        const qint64 count = guide.guide().findings().problemCount;
        const int listed = problems->rowCount();
        if (count > listed)
            heading->setText(
                tr("%Ln lines cannot be read. Here are the first %L1.", nullptr, plural(count)).arg(listed));
        else
            heading->setText(count == 1 ? tr("One line cannot be read")
                                        : tr("%Ln lines cannot be read", nullptr, listed));
        list->setAccessibleName(heading->text());
        list->setFixedHeight(std::min(listed, 3) * list->rowHeight(0));
        setVisible(count > 0);
    });
}

} // namespace parlour::rps
