#include "model/backgammon/formats/MatHead.h"

#include "model/backgammon/formats/CubeLimit.h"
#include "model/common/formats/Patterns.h"

namespace parlour::backgammon {
namespace {

constexpr int mostTags = 100;
constexpr int longestName = 100;
constexpr PerSide<const char*> nameTags{{"Left Name", "Right Name"}};
constexpr EnumArray<Variant, const char*, 3> variantNames{{"Backgammon", "NackGammon", "LongGammon"}};

bool isSameWord(const QString& one, const QString& other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

Variant variantCalled(const QString& name)
{
    for (const Variant variant : {Variant::Nackgammon, Variant::Longgammon}) {
        if (isSameWord(name, variantNames[variant]))
            return variant;
    }
    return Variant::Backgammon;
}

} // namespace

bool MatHead::take(QStringView line)
{
    static const QRegularExpression pattern("\\A;?\\s*+\\[([\\w\\h]+?)\\h+\"(.*)\"\\]");
    const auto match = search(pattern, line);
    if (!match.hasMatch())
        return false;
    const QString name = match.captured(1).simplified().toLower();
    const QString value = match.captured(2);

    for (const Side side : bothSides) {
        if (isSameWord(name, nameTags[side])) {
            names[side] = value;
            return true;
        }
    }
    if (name == "first game") {
        beginsWithCrawford = isSameWord(value, "Crawford");
        return true;
    }

    const bool isOn = QStringList{"on", "yes", "true", "1"}.contains(value, Qt::CaseInsensitive);
    if (name == "jacoby") {
        terms.hasJacoby = isOn;
    } else if (name == "crawford") {
        terms.hasCrawford = isOn;
    } else if (name == "beaver") {
        terms.hasBeavers = isOn;
    } else if (name == "cubelimit") {
        terms.cubeLimit = cubeLimitOf(value.toInt());
    } else if (name == "variation") {
        terms.variant = variantCalled(QString(value).remove(u' '));
        isHypergammon = value.startsWith("hyper", Qt::CaseInsensitive);
    }
    if (tags.size() < mostTags)
        tags << line.toString();
    return true;
}

QString MatHead::tag(const QString& name, const QString& value)
{
    constexpr int longestValue = 500;
    return QString("; [%1 \"%2\"]").arg(name, value.simplified().left(longestValue));
}

QString MatHead::plainName(const QString& name)
{
    // A colon ends a name, a bracket ends a row's number, and a comma begins a rating.
    static const QRegularExpression reserved(R"([:,()]|\A[\s;#>]++)");
    return name.left(longestName).replace(reserved, " ").simplified();
}

QStringList MatHead::tagsFor(const Match& match)
{
    const Game& first = match.events[0].game;
    const Terms& terms = first.terms;
    MatHead said;
    for (const QString& line : match.tags)
        said.take(line);

    QStringList tags = match.tags;
    const auto addSwitch = [&tags](const QString& name, bool isOn) {
        tags << tag(name, isOn ? "On" : "Off");
    };
    if (terms.hasCrawford != said.terms.hasCrawford || (match.tags.isEmpty() && terms.length))
        addSwitch("Crawford", terms.hasCrawford);
    if (terms.hasJacoby != said.terms.hasJacoby || (match.tags.isEmpty() && !terms.length))
        addSwitch("Jacoby", terms.hasJacoby);
    if (terms.hasBeavers != said.terms.hasBeavers)
        addSwitch("Beaver", terms.hasBeavers);
    if (terms.variant != said.terms.variant)
        tags << tag("Variation", variantNames[terms.variant]);
    if (terms.cubeLimit != said.terms.cubeLimit)
        tags << tag("CubeLimit", QString::number(terms.cubeLimit));
    if (first.isCrawford)
        tags << tag("First Game", "Crawford");
    for (const Side side : bothSides) {
        if (plainName(match.names[side]) != match.names[side])
            tags << tag(nameTags[side], match.names[side]);
    }
    return tags;
}

} // namespace parlour::backgammon
