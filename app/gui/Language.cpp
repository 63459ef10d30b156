#include "app/gui/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace parlour::gui {
namespace {

// A name such as parlour_de_AT falls back on parlour_de.
bool install(const QString& name, const QString& language, const QStringList& folders)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    const auto loadFrom = [&](const QString& folder) {
        return translator->load(name + u'_' + language, folder);
    };
    return std::ranges::any_of(folders, loadFrom) &&
           QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installTranslations(const QStringList& languages, const QStringList& folders)
{
    for (QString language : languages) {
        language.replace(u'-', u'_');
        if (install("parlour", language, folders)) {
            install("qtbase", language, {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
            return;
        }
        if (const auto spoken = QLocale(language).language(); spoken == QLocale::English || language == "C")
            return;
    }
}

} // namespace parlour::gui
