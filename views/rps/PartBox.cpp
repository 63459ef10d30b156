#include "views/rps/PartBox.h"

#include "model/rps/formats/RoundWording.h"

namespace parlour::rps {

PartBox::PartBox(Inquiry& inquiry)
{
    setObjectName("part");
    setAccessibleName(tr("The part that your program is for"));
    addItems({tr("Either part"), RoundWording::name(Part::One), RoundWording::name(Part::Two)});
    connect(this, &QComboBox::activated, &inquiry, [&inquiry](int index) {
        inquiry.setPart(index == 0 ? std::nullopt : std::optional(bothParts.at(index - 1)));
    });
    const auto follow = [this, &inquiry] {
        const auto part = inquiry.claims().part;
        setCurrentIndex(part ? 1 + static_cast<int>(*part) : 0);
    };
    connect(&inquiry, &Inquiry::partChanged, this, follow);
    follow();
}

} // namespace parlour::rps
