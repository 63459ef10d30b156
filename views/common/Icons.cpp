#include "views/common/Icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace parlour {
namespace {

/// Renders an SVG at the size that is asked for. It needs no image plugin.
class SvgEngine : public QIconEngine {
public:
    SvgEngine(const QString& name, bool isSymbolic)
        : m_path(":/icons/" + name + ".svg"), m_isSymbolic(isSymbolic)
    {}

    QIconEngine* clone() const override { return new SvgEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor ink = QGuiApplication::palette().color(group, QPalette::ButtonText);
        const QString key = QString("%1 %2 %3").arg(m_path, ink.name(QColor::HexArgb)).arg(size.width());
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;

        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(m_path).render(&painter);
        if (m_isSymbolic) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), ink);
        }
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_path;
    bool m_isSymbolic;
};

} // namespace

QIcon symbolicIcon(const QString& name)
{
    return QIcon(new SvgEngine(name, true));
}

QIcon pictureIcon(const QString& name)
{
    return QIcon(new SvgEngine(name, false));
}

} // namespace parlour
