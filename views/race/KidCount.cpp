#include "views/race/KidCount.h"

#include "views/common/Controls.h"
#include "views/common/Icons.h"

namespace parlour::race {

KidCount::KidCount(RaceModel& model, QObject* owner)
    : m_add(makeAction(owner, "addKid", tr("&Add a Kid"), {},
                       [&model] { model.setKidCount(model.race().party().size() + 1); })),
      m_remove(makeAction(owner, "removeKid", tr("Remove the Last &Kid"), {},
                          [&model] { model.setKidCount(model.race().party().size() - 1); }))
{
    m_add->setIconText(tr("Add a kid"));
    m_remove->setIcon(symbolicIcon("minus"));
    m_remove->setIconVisibleInMenu(false);
    QObject::connect(&model, &RaceModel::raceChanged, owner, [*this, &model] {
        m_add->setEnabled(model.race().party().size() < Party::most);
        m_remove->setEnabled(model.race().party().size() > Party::fewest);
    });
}

QLayout* KidCount::buttons() const
{
    return row({{new ActionButton(m_add), 1}, new ActionButton(m_remove, ActionButton::Face::Icon)}, 3);
}

} // namespace parlour::race
