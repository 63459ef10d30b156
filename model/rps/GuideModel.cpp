#include "model/rps/GuideModel.h"

namespace parlour::rps {

void GuideModel::load(const Source& source)
{
    m_loader.load(source, Guide::read, [this](Guide guide) { open(std::move(guide)); });
}

void GuideModel::open(Guide guide)
{
    m_guide = std::make_shared<Guide>(std::move(guide));
    emit changed();
}

} // namespace parlour::rps
