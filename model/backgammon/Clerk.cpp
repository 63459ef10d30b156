#include "model/backgammon/Clerk.h"

namespace parlour::backgammon {

Clerk::Clerk(const QString& folder, const Motion& motion, QObject* parent)
    : QObject(parent), m_motion(motion), m_library(folder, [this](const QString& fate) {
          QMetaObject::invokeMethod(
              this,
              [this, fate] {
                  emit noticed({Tone::Caution, tr("The file of your matches could not be used."), fate});
              },
              Qt::QueuedConnection);
      })
{
    m_pool.setMaxThreadCount(1);
}

Clerk::~Clerk()
{
    m_stop.request_stop();
    m_pool.waitForDone();
}

void Clerk::complain(const InputError& error)
{
    emit noticed({Tone::Bad, tr("That could not be done with your matches."),
                  error.toString() + u' ' + tr("What was kept before is unchanged.")});
}

} // namespace parlour::backgammon
