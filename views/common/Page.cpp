#include "views/common/Page.h"

#include "views/common/Controls.h"
#include "views/common/Style.h"
#include "views/common/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QScrollBar>

namespace parlour {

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
}

void Page::setStatus(const QString& status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void Page::arrange(QLayout* main, QLayout* panel)
{
    // The panel scrolls when a large font or a low window leaves it too little room.
    auto* side = new QScrollArea;
    side->setWidget(boxed(panel));
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    Style::setVariant(side->verticalScrollBar(), Style::Variant::OnWindow);
    const int letter = fontMetrics().horizontalAdvance(u'0');
    side->setMinimumWidth(std::max(36 * letter, panel->minimumSize().width()));
    side->setMaximumWidth(std::max(52 * letter, side->minimumWidth()));
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    setLayout(row({{main, 3}, {side, 1}}, Theme::gap));
}

Source Page::exampleFile(const QString& path, const QString& title)
{
    return Source::file(":/examples/" + path).called(title).held().value();
}

} // namespace parlour
