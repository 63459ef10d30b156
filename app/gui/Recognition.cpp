#include "app/gui/Recognition.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/common/formats/Scanner.h"
#include "model/race/formats/RaceFile.h"
#include "model/rps/formats/Guide.h"

namespace parlour::gui {

Result<Recognised> Recognition::recognise(const Source& source)
{
    const auto held = source.held();
    if (!held)
        return errorOf(held);
    const auto beginning = held->beginning();
    if (!beginning)
        return errorOf(beginning);

    const QString text = beginning->text.value_or(QString());
    const std::array likenesses{
        race::RaceFile::likeness(text),
        std::max(backgammon::MatchFile::likeness(*beginning), backgammon::GameText::likeness(text)),
        rps::Guide::likeness(text)};
    const auto best = std::ranges::max_element(likenesses);
    if (*best != Likeness::None)
        return Recognised{static_cast<Game>(best - likenesses.begin()), *held};
    if (!beginning->text)
        return errorOf(beginning->text);

    Scanner first(text);
    first.skipBlanks();
    const QString wanted =
        tr("a race board such as >--X-$, a backgammon position or match, or rounds such as “A Y”");
    return std::unexpected(first.expected(wanted).error().in(source.name()));
}

} // namespace parlour::gui
