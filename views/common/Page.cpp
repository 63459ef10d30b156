#include "views/common/Page.h"

#include "views/common/Controls.h"
#include "views/common/Style.h"
#include "views/common/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QScrollBar>

namespace parlour {

namespace {

/// It scrolls when a large font or a low window leaves it too little height, and is never narrower than its
/// content.
class SidePanel : public QScrollArea {
public:
    explicit SidePanel(QLayout* content)
    {
        setWidget(boxed(content));
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        Style::setVariant(verticalScrollBar(), Style::Variant::OnWindow);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == widget() &&
            (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)) {
            // It never narrows again, so that the board does not jump between modes.
            const int letter = fontMetrics().horizontalAdvance(u'0');
            const int needed = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
            const int least = std::max({36 * letter, needed, minimumWidth()});
            setMaximumWidth(std::max(52 * letter, least));
            setMinimumWidth(least);
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

Document pictureDocument(const QString& name, const std::function<QImage()>& paint)
{
    return {name + ".png", Page::tr("Pictures (*.png)"),
            [paint](QIODevice& device, const Task&) -> Result<void> {
                if (!paint().save(&device, "PNG"))
                    return refuse(Page::tr("The picture could not be made."));
                return {};
            }};
}

void Page::copy()
{
    QGuiApplication::clipboard()->setText(clipboardText());
    emit copied();
}

void Page::setStatus(const QString& status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void Page::arrange(QLayout* main, QLayout* panel)
{
    m_panel = new SidePanel(panel);
    setLayout(row({{main, 3}, {m_panel, 1}}, Theme::gap));
}

Source Page::exampleFile(const QString& path, const QString& title)
{
    return Source::file(":/examples/" + path).called(title).held().value();
}

} // namespace parlour
