#include "views/backgammon/match/EventList.h"

#include "model/backgammon/EventListModel.h"
#include "views/backgammon/match/ScoreCard.h"
#include "views/common/CellDelegate.h"

namespace parlour::backgammon {
namespace {

class EventDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    bool hasPicture(const QModelIndex& index) const override
    {
        return CellDelegate::hasPicture(index) || index.data(EventListModel::sideRole).isValid();
    }

    void paintPicture(QPainter& painter, const QRect& rect, const QPalette& palette,
                      const QModelIndex& index) const override
    {
        if (CellDelegate::hasPicture(index))
            CellDelegate::paintPicture(painter, rect, palette, index);
        else
            paintSideMark(painter, rect, index.data(EventListModel::sideRole).value<Side>());
    }
};

} // namespace

EventList::EventList(const char* name, const MatchModel& match, const ReviewModel& review)
    : RowList(name, new EventListModel(match, review))
{
    model()->setParent(this);
    setAccessibleName(tr("Turns of the match"));
    setItemDelegate(new EventDelegate(this));
}

} // namespace parlour::backgammon
