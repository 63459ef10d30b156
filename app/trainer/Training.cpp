#include "app/trainer/Training.h"

#include "model/common/basics/Parallel.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

#include <cmath>

namespace parlour::backgammon {
namespace {

constexpr int tables = 16;
constexpr quint32 checkpointVersion = 3;

// A checkpoint is for the machine that wrote it, so values are kept as they lie in memory.
template <typename Vector>
QByteArray bytesOf(const Vector& values)
{
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
}

template <typename Vector>
void readInto(QDataStream& stream, Vector& values)
{
    QByteArray bytes;
    stream >> bytes;
    values.resize(bytes.size() / sizeof(values.front()));
    std::ranges::copy(std::as_bytes(std::span(bytes.constData(), std::span(values).size_bytes())),
                      std::as_writable_bytes(std::span(values)).begin());
}

} // namespace

Training::Training(Plan plan) : m_plan(std::move(plan))
{
    Random random(m_plan.seed);
    for (const Duty duty : allDuties) {
        Pupil& pupil = m_pupils[duty];
        if (m_plan.start)
            pupil.student = widened(studentOf((*m_plan.start)[duty]), m_plan.hidden[duty], random);
        else
            pupil.student = randomStudent(m_plan.hidden[duty], random);
        pupil.average = pupil.student;
    }
}

Weights Training::weights() const
{
    Weights weights;
    for (const Duty duty : allDuties)
        weights[duty] = networkOf(m_pupils[duty].average);
    return weights;
}

Random Training::randomFor(int purpose) const
{
    std::seed_seq seeds{m_plan.seed, m_plan.seed >> 32U, static_cast<quint64>(m_round),
                        static_cast<quint64>(purpose)};
    return Random(seeds);
}

// It rises at first, so that the weights that were given are not shaken.
float Training::rate() const
{
    constexpr double gamesToRise = 8000;
    const auto played = static_cast<double>(gamesPlayed());
    const double rise = std::min(1.0, played / gamesToRise);
    const double fall =
        std::pow(m_plan.lastRate / m_plan.firstRate, played / static_cast<double>(m_plan.games));
    return static_cast<float>(m_plan.firstRate * rise * fall);
}

void Training::study(Duty duty, Random random)
{
    // An exact sample takes far longer to make than to learn. The scout has enough of its own.
    const int passes = m_plan.targets == Targets::Exact && duty != Duty::Scout ? 3 : 1;
    Pupil& pupil = m_pupils[duty];
    pupil.surprise = learn(pupil.student, pupil.samples, passes, rate(), random);

    constexpr float latestShare = 0.25F;
    Floats& average = pupil.average.weights();
    std::ranges::transform(average, pupil.student.weights(), average.begin(),
                           [](float mean, float latest) { return std::lerp(mean, latest, latestShare); });
}

void Training::playRound(int threads)
{
    const Weights players = weights();
    std::array<Samples, tables> played;
    // The learning takes longest, and so is begun first.
    constexpr int studies = allDuties.size();
    inParallel(studies + tables, threads, [&](int job, int) {
        if (job < studies)
            study(allDuties[job], randomFor(job));
        else
            played[job - studies] = playGames(players, m_plan.gamesPerRound / tables, m_plan.targets,
                                              randomFor(job), m_plan.hindsight);
    });

    for (const Duty duty : allDuties) {
        std::vector<Sample>& next = m_pupils[duty].samples;
        next.clear();
        for (const Samples& samples : played)
            std::ranges::copy(samples[duty], std::back_inserter(next));
    }
    ++m_round;
}

QByteArray Training::fingerprint() const
{
    QByteArray plan;
    QDataStream stream(&plan, QIODevice::WriteOnly);
    stream << m_plan.seed << m_plan.games << m_plan.targets << m_plan.firstRate << m_plan.lastRate
           << m_plan.gamesPerRound << m_plan.hindsight;
    for (const Widths& widths : m_plan.hidden)
        stream << bytesOf(widths);
    if (m_plan.start)
        stream << QByteArray::fromStdString(writeWeights(*m_plan.start));
    return QCryptographicHash::hash(plan, QCryptographicHash::Sha256);
}

QByteArray Training::checkpoint() const
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream << checkpointVersion << fingerprint() << m_round;
    for (const Pupil& pupil : m_pupils)
        stream << bytesOf(pupil.student.weights()) << bytesOf(pupil.average.weights())
               << bytesOf(pupil.samples);
    return qCompress(body, 1);
}

Result<void> Training::resume(const QByteArray& checkpoint)
{
    // The compression has a checksum of its own, so damage gives no bytes at all.
    QDataStream stream(qUncompress(checkpoint));
    quint32 version = 0;
    QByteArray plan;
    stream >> version >> plan;
    if (version != checkpointVersion)
        return refuse("It is damaged, or no checkpoint of this version.");
    if (plan != fingerprint())
        return refuse("It belongs to a run with other options.");

    stream >> m_round;
    for (const Duty duty : allDuties) {
        Pupil& pupil = m_pupils[duty];
        readInto(stream, pupil.student.weights());
        readInto(stream, pupil.average.weights());
        readInto(stream, pupil.samples);
    }
    return {};
}

} // namespace parlour::backgammon
