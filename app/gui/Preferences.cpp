#include "app/gui/Preferences.h"

#include "views/common/Controls.h"

#include <QApplication>
#include <QDir>

namespace parlour::gui {
namespace {

constexpr qsizetype mostRecentFiles = 8;

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& faint)
{
    QPalette palette(text, window, window.lighter(140), window.darker(150), window.darker(120), text,
                     Qt::white, base, window);
    palette.setColor(QPalette::Highlight, QColor(0x2b7f69));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, window.lightness() < 128 ? QColor(0x7cc4ff) : QColor(0x1a5fb4));
    palette.setColor(QPalette::PlaceholderText, faint);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faint);
    return palette;
}

} // namespace

Preferences::Preferences(Motion& motion, QWidget* window)
    : QObject(window),
      m_motion(motion),
      m_settings{motion.isOn},
      m_animation(makeAction(this, "animation", tr("&Animation"), {},
                             [this](bool isOn) {
                                 m_motion.isOn = m_settings.animates = isOn;
                                 emit changed();
                             })),
      m_colourMenu(new QMenu(tr("&Colours"), window)),
      m_recent(new QMenu(tr("Open &Recent"), window))
{
    m_animation->setCheckable(true);
    m_animation->setChecked(motion.isOn);
    auto* group = new QActionGroup(this);
    for (const QString& title : {tr("As the &System"), tr("&Light"), tr("&Dark")}) {
        const auto colours = static_cast<Colours>(group->actions().size());
        QAction* action = group->addAction(
            makeAction(this, "colours", title, {}, [this, colours] { setColours(colours); }));
        action->setCheckable(true);
        action->setChecked(colours == Colours::System);
        m_colourMenu->addAction(action);
    }
    listRecentFiles();
}

void Preferences::restore(const Settings& settings)
{
    m_motion.isOn = m_settings.animates = settings.animates;
    m_animation->setChecked(settings.animates);
    m_colourMenu->actions().at(static_cast<int>(settings.colours))->trigger();
    m_settings.recentFiles = settings.recentFiles.mid(0, mostRecentFiles);
    listRecentFiles();
}

void Preferences::setColours(Colours colours)
{
    if (std::exchange(m_settings.colours, colours) == colours)
        return;
    // An empty palette gives the system's back.
    QApplication::setPalette(colours == Colours::Dark    ? paletteOf(0x222528, 0x2e3236, 0xe9ecef, 0x7d848b)
                             : colours == Colours::Light ? paletteOf(0xf2f3f1, 0xffffff, 0x1d2125, 0xa0a5aa)
                                                         : QPalette());
    emit changed();
}

void Preferences::addRecentFile(const QString& path)
{
    m_settings.recentFiles.removeAll(path);
    m_settings.recentFiles = (QStringList{path} + m_settings.recentFiles).mid(0, mostRecentFiles);
    listRecentFiles();
    emit changed();
}

void Preferences::listRecentFiles()
{
    m_recent->clear();
    for (const QString& path : std::as_const(m_settings.recentFiles))
        m_recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                            [this, path] { emit recentFileChosen(path); });
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace parlour::gui
