#include "app/gui/ManualWindow.h"

#include "views/common/Controls.h"
#include "views/common/Theme.h"

#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

namespace parlour::gui {
namespace {

constexpr int pictureWidth = 720;

class Browser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture =
            QImage::fromData(resource.toByteArray())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    // Markdown comes with no room around its headings or in its tables.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(18);
        for (QTextBlock block = document()->begin().next(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(20);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setBorderBrush(Theme(palette()).line());
                table->setFormat(format);
            }
        }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window), m_browser(new Browser)
{
    setWindowTitle(tr("Manual"));
    m_browser->setObjectName("manual");
    m_browser->setAccessibleName(windowTitle());
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->setFont(Theme::scaled(font(), 1.1));

    QAction* back =
        makeAction(this, "back", tr("Back"), QKeySequence::Back, [this] { m_browser->backward(); });
    back->setEnabled(false);
    addAction(back);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QBoxLayout* bar = row({new ActionButton(back), Cell::space()});
    bar->setContentsMargins(6, 6, 6, 6);
    const QList<std::pair<QString, QString>> pages{
        {tr("Getting around"), "index.md"},  {tr("Race"), "race.md"},
        {tr("Backgammon"), "backgammon.md"}, {tr("Rock paper scissors"), "rps.md"},
        {tr("Files"), "files.md"},           {tr("Command line"), "command-line.md"}};
    for (const auto& [title, name] : pages)
        bar->addWidget(
            new ActionButton(makeAction(this, "manualPage", title, {}, [this, name] { showPage(name); })));
    setLayout(column({bar, m_browser}, 0));
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
    resize(pictureWidth + 70, 620);
}

void ManualWindow::showPage(const QString& name)
{
    m_browser->setSource(QUrl("qrc:/docs/" + name));
    m_browser->setFocus();
    show();
    raise();
    activateWindow();
}

} // namespace parlour::gui
