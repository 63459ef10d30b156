#include "app/gui/Recognition.h"

#include "model/backgammon/formats/BackgammonFile.h"
#include "model/race/formats/RaceFile.h"
#include "model/rps/formats/Guide.h"

namespace parlour::gui {

Result<Recognised> Recognition::recognise(const Source& source, const Task& task)
{
    const auto held = source.held(task.stop);
    if (!held)
        return errorOf(held);
    const auto beginning = held->beginning();
    if (!beginning)
        return errorOf(beginning);

    const QString text = beginning->text.value_or(QString());
    const std::array likenesses{race::RaceFile::likeness(text),
                                backgammon::BackgammonFile::likeness(*beginning), rps::Guide::likeness(text)};
    const auto best = std::ranges::max_element(likenesses);
    if (*best != Likeness::None)
        return Recognised{static_cast<Game>(best - likenesses.begin()), *held};
    if (!beginning->text)
        return errorOf(beginning->text);

    const QString cause = tr("It holds nothing that Parlour opens: a race, a backgammon position or match, "
                             "or a guide of rock-paper-scissors rounds.");
    return std::unexpected(InputError(cause).in(source.name()));
}

} // namespace parlour::gui
