#include "app/gui/NoticeBar.h"

#include "views/common/Icons.h"

namespace parlour::gui {

using namespace std::chrono_literals;

NoticeBar::NoticeBar()
{
    setObjectName("notice");
    m_cancel->setObjectName("cancel");
    m_choose->setObjectName("choose");
    m_close->setObjectName("dismiss");
    m_close->setIcon(symbolicIcon("close"));
    m_close->setAccessibleName(tr("Close this message"));
    m_close->setFocusPolicy(Qt::TabFocus);
    m_close->setToolTip(m_close->accessibleName());
    m_progress->setFixedWidth(220);
    addControl(m_progress);
    addControl(m_cancel);
    addControl(m_choose);
    addControl(m_close);
    m_cancel->hide();
    hide();

    m_patience.setSingleShot(true);
    m_patience.setInterval(150ms);
    connect(&m_patience, &QTimer::timeout, this, [this] { present({Tone::Plain, m_work}, true); });
    connect(m_cancel, &QPushButton::clicked, this, &NoticeBar::cancelRequested);
    connect(m_close, &QPushButton::clicked, this, [this] {
        if (m_news == m_insisted)
            m_insisted.reset();
        dismiss();
    });
}

void NoticeBar::moveTo(QBoxLayout& place, Shape shape)
{
    if (place.indexOf(this) >= 0)
        return;
    const bool wasHidden = isHidden();
    place.insertWidget(0, this);
    setHidden(wasHidden);
    setShape(shape);
    arrange();
}

void NoticeBar::arrange()
{
    const bool isStacked = shape() == Shape::Narrow && !(m_progress->isHidden() && m_choose->isHidden());
    static_cast<QBoxLayout*>(layout())->setDirection(isStacked ? QBoxLayout::TopToBottom
                                                               : QBoxLayout::LeftToRight);
}

void NoticeBar::tell(const Message& message)
{
    m_patience.stop();
    present(message, false);
}

void NoticeBar::offer(const Message& message, QMenu* choices)
{
    tell(message);
    m_choose->setMenu(choices);
    m_choose->setVisible(choices != nullptr);
    arrange();
}

void NoticeBar::add(const Message& message)
{
    if (isHidden() || message.tone != Tone::Plain) {
        tell(message);
        return;
    }
    setMessage({m_news.tone, m_news.headline, (m_news.detail + u' ' + message.toString()).trimmed()});
}

void NoticeBar::withdraw(const Message& message)
{
    if (m_news == message)
        dismiss();
}

void NoticeBar::dismissError()
{
    if (m_news.tone == Tone::Bad && m_news != m_warning)
        dismiss();
}

void NoticeBar::warn(const Message& message)
{
    m_warning = message;
    tell(message);
}

void NoticeBar::insist(const Message& message)
{
    m_insisted = message;
    tell(message);
}

void NoticeBar::beginWork(const QString& what)
{
    m_work = what;
    m_progress->setValue(0);
    m_patience.start();
}

void NoticeBar::endWork()
{
    m_patience.stop();
    if (!m_cancel->isHidden()) {
        m_cancel->hide();
        dismiss();
    }
}

void NoticeBar::dismiss()
{
    if (m_cancel->isHidden() && m_insisted)
        present(*m_insisted, false);
    else if (m_cancel->isHidden())
        hide();
}

void NoticeBar::present(const Message& message, bool isWork)
{
    m_news = message;
    setMessage(message);
    m_choose->hide();
    m_progress->setVisible(isWork);
    m_cancel->setVisible(isWork);
    m_close->setVisible(!isWork);
    arrange();
    show();
}

} // namespace parlour::gui
