#include "app/trainer/Training.h"

#include <QDataStream>
#include <QIODevice>

#include <atomic>
#include <cstring>
#include <thread>

namespace parlour::backgammon {
namespace {

constexpr int tables = 16;
constexpr quint32 checkpointVersion = 1;

Weights randomWeights(const Plan& plan)
{
    Random random(plan.seed);
    return {{randomNetwork(plan.hidden[Stage::Contact], random),
             randomNetwork(plan.hidden[Stage::Race], random)}};
}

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

Training::Training(const Plan& plan) : m_plan(plan), m_weights(randomWeights(plan))
{
    for (const Stage stage : bothStages) {
        const Floats zeros(m_weights[stage].weights().size());
        m_moments[stage] = {zeros, zeros};
    }
}

Random Training::randomFor(int purpose) const
{
    std::seed_seq seeds{m_plan.seed, m_plan.seed >> 32U, static_cast<quint64>(m_round),
                        static_cast<quint64>(purpose)};
    return Random(seeds);
}

// It rises while Adam's means fill, stays level, and then falls so that the dice's noise averages out.
float Training::rate() const
{
    constexpr double highest = 6e-4;
    constexpr double levelShare = 0.2;
    const double left = 1 - static_cast<double>(gamesPlayed()) / static_cast<double>(m_plan.games);
    const double rise = std::min(1.0, static_cast<double>(m_round) / 100);
    const double fall = std::min(1.0, left / (1 - levelShare));
    return static_cast<float>(highest * rise * fall * fall);
}

void Training::playRound(int threads)
{
    const Weights players = m_weights;
    std::array<Lessons, tables> played;
    // Jobs below `tables` are games. The last is the learning, which takes longest and so is begun first.
    std::atomic<int> next = tables;
    const auto work = [&] {
        for (int job = next--; job >= 0; job = next--) {
            if (job < tables) {
                played[job] = playGames(players, m_plan.gamesPerRound / tables, randomFor(job));
                continue;
            }
            for (const Stage stage : bothStages) {
                std::ranges::shuffle(m_lessons[stage], randomFor(job));
                m_surprise[stage] = learn(m_weights[stage], m_moments[stage], m_lessons[stage], rate());
            }
        }
    };
    {
        std::vector<std::jthread> helpers(threads - 1);
        std::ranges::generate(helpers, [&] { return std::jthread(work); });
        work();
    }

    for (const Stage stage : bothStages) {
        m_lessons[stage].clear();
        for (const Lessons& lessons : played)
            std::ranges::copy(lessons[stage], std::back_inserter(m_lessons[stage]));
    }
    ++m_round;
}

QByteArray Training::checkpoint() const
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream << checkpointVersion << m_plan.seed << m_plan.games << m_round
           << QByteArray::fromStdString(writeWeights(m_weights));
    for (const Stage stage : bothStages)
        stream << bytesOf(m_moments[stage].mean) << bytesOf(m_moments[stage].square)
               << bytesOf(m_lessons[stage]);
    return qCompress(body, 1);
}

Result<void> Training::resume(const QByteArray& checkpoint)
{
    // The compression has a checksum of its own, so damage gives no bytes at all.
    QDataStream stream(qUncompress(checkpoint));
    quint32 version = 0;
    quint64 seed = 0;
    qint64 games = 0;
    qint64 round = 0;
    QByteArray bytes;
    stream >> version >> seed >> games >> round >> bytes;
    auto weights = readWeights(bytes.toStdString());
    if (version != checkpointVersion || !weights)
        return refuse("It is damaged, or no checkpoint of this version.");
    if (seed != m_plan.seed || games != m_plan.games)
        return refuse(QString("It belongs to a run with --seed %1 --games %2.").arg(seed).arg(games));
    if (!std::ranges::equal(*weights, m_weights, {}, &Network::layers, &Network::layers))
        return refuse("Its networks have other sizes.");

    m_round = round;
    m_weights = std::move(*weights);
    for (const Stage stage : bothStages) {
        readInto(stream, m_moments[stage].mean);
        readInto(stream, m_moments[stage].square);
        readInto(stream, m_lessons[stage]);
    }
    return {};
}

} // namespace parlour::backgammon
