#pragma once

#include <QLocale>
#include <QStringList>

namespace parlour::gui {

/// Loads Parlour's translation for the first of `languages` that has one, and Qt's own only with it: by
/// itself, that would mirror an English window. English needs no file, and ends the search.
void installTranslations(const QStringList& languages, const QStringList& folders);

} // namespace parlour::gui
