#include "views/rps/KindGrid.h"

#include "model/rps/formats/RoundWording.h"
#include "views/common/Controls.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QGridLayout>
#include <QLocale>

namespace parlour::rps {
namespace {

/// A count, shaded by how it compares with the largest.
class CountButton : public QAbstractButton {
public:
    CountButton()
    {
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void setShare(double share)
    {
        m_share = share;
        update();
    }

    QSize sizeHint() const override { return {40, fontMetrics().height() + 18}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        const QColor fill = isChecked()
                                ? theme.accent()
                                : Theme::mix(theme.card(), theme.accent(), 0.06 + 0.36 * m_share * m_share);
        const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        QPainter painter(this);
        paintPanel(painter, rect(), Theme::controlRadius, fill,
                   showsFocus ? QPen(theme.text(), 2) : QPen(Qt::NoPen));

        const QFont usual = Theme::scaled(font(), 1.08, QFont::DemiBold);
        const QString label = isChecked() ? "✓ " + text() : text();
        painter.setFont(Theme::scaled(
            usual, std::min(1.0, (width() - 8.0) / QFontMetricsF(usual).horizontalAdvance(label)),
            QFont::DemiBold));
        painter.setPen(isChecked() ? theme.onAccent() : theme.text());
        painter.drawText(rect(), Qt::AlignCenter, label);
    }

private:
    double m_share = 0;
};

} // namespace

KindGrid::KindGrid(const GuideModel& guide, RoundTableModel& rounds)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int index = 0; index < 3; ++index) {
        const QString letters = RoundWording::line(Round::ofKind(4 * index));
        grid->addWidget(caption(letters.front()), index + 1, 0, Qt::AlignCenter);
        grid->addWidget(caption(letters.back()), 0, index + 1, Qt::AlignCenter);
    }
    grid->setColumnMinimumWidth(0, 16);

    for (const Round round : allRounds) {
        auto* button = new CountButton;
        button->setObjectName("kind" + RoundWording::line(round).remove(u' '));
        grid->addWidget(button, round.kind() / 3 + 1, round.kind() % 3 + 1);
        connect(button, &QAbstractButton::clicked, &rounds, [&rounds, round] { rounds.toggleKind(round); });
        const auto refresh = [&guide, &rounds, button, round] {
            const Tally& tally = guide.guide().tally();
            const auto most =
                tally.count(std::ranges::max(allRounds, {}, [&](Round each) { return tally.count(each); }));
            button->setText(QLocale().toString(qint64{tally.count(round)}));
            button->setAccessibleName(
                tr("%1: %Ln rounds", nullptr, plural(tally.count(round))).arg(RoundWording::line(round)));
            button->setShare(static_cast<double>(tally.count(round)) /
                             static_cast<double>(std::max<std::int64_t>(most, 1)));
            button->setChecked(!rounds.filter().all() && rounds.filter()[round.kind()]);
        };
        connect(&rounds, &RoundTableModel::replaced, button, refresh);
        refresh();
    }
    setLayout(column({paragraph(tr("Rounds of each kind (click to filter)"), Tone::Plain), grid}, 0));
}

} // namespace parlour::rps
