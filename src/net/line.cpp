#include "line.hpp"

#include "address.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/steady_timer.hpp>

#include <condition_variable>
#include <cstring>
#include <mutex>
#include <thread>

namespace gr::net {
namespace {

using asio::ip::udp;
using Time = std::chrono::steady_clock;

constexpr std::chrono::milliseconds pulse{10};
/// The longest that leaving waits for a peer that may be gone.
constexpr Seconds parting_limit{1.5};

/// IPv4 if the name has it, since that is what a host listens on by default.
Result<udp::endpoint> resolve(asio::io_context& io, const Address& address) {
    std::error_code error;
    const auto found =
        udp::resolver(io).resolve(address.name, std::to_string(address.port), udp::resolver::numeric_service, error);
    if (error || found.empty()) return fail("no machine is called '{}'", address.name);
    for (const auto& entry : found)
        if (entry.endpoint().address().is_v4()) return entry.endpoint();
    return found.begin()->endpoint();
}

} // namespace

class Line::Parts {
public:
    Parts(Session session, bool hosting) : session_(std::move(session)), hosting_(hosting) {}
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    ~Parts() {
        if (!thread_.joinable()) return;
        use([](Session& session) { session.leave(); });
        wait(parting_limit, [](const Session& session) { return session.parted(); });
        io_.stop();
        thread_.join();
    }

    Result<> open(const Address& address) {
        const Result<udp::endpoint> place = resolve(io_, address);
        if (!place) return fail(place.error());
        try {
            socket_.open(place->protocol());
            socket_.non_blocking(true);
            hosting_ ? socket_.bind(*place) : socket_.connect(*place);
        } catch (const std::system_error& error) {
            return fail(Error{error.code().message()});
        }
        const bool anywhere = hosting_ && place->address().is_unspecified();
        address_ = Address{anywhere ? own_name() : address.name, address.port}.text();

        receive();
        beat();
        thread_ = std::thread([this] { io_.run(); });
        return {};
    }

    void use(FunctionRef<void(Session&)> deed) {
        const std::scoped_lock lock(mutex_);
        deed(session_);
        session_.advance(now(), *this);
    }

    bool wait(Seconds most, FunctionRef<bool(const Session&)> condition) {
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, most, [&] { return condition(session_); });
    }

    /// As the session's Send. A packet that the system refuses is as good as lost, which the protocol allows for.
    void operator()(std::string_view address, std::string_view bytes) const {
        std::error_code ignored;
        if (hosting_) {
            udp::endpoint to;
            std::memcpy(to.data(), address.data(), address.size());
            socket_.send_to(asio::buffer(bytes), to, 0, ignored);
        } else {
            socket_.send(asio::buffer(bytes), 0, ignored);
        }
    }

    [[nodiscard]] const std::string& address() const { return address_; }

private:
    [[nodiscard]] Seconds now() const { return Time::now() - opened_; }

    void receive() {
        socket_.async_receive_from(asio::buffer(inbox_), sender_, [this](std::error_code error, std::size_t size) {
            const std::string_view sender(reinterpret_cast<const char*>(sender_.data()), hosting_ ? sender_.size() : 0);
            if (!error) use([&](Session& session) { session.receive(now(), sender, {inbox_.data(), size}, *this); });
            changed_.notify_all();
            receive();
        });
    }

    void beat() {
        timer_.expires_after(pulse);
        timer_.async_wait([this](std::error_code) {
            use([](Session&) {});
            changed_.notify_all();
            beat();
        });
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    Session session_;
    bool hosting_;
    Time::time_point opened_ = Time::now();
    std::string address_;

    asio::io_context io_;
    mutable udp::socket socket_{io_};
    asio::steady_timer timer_{io_};
    udp::endpoint sender_;
    /// A byte more than a packet may have, so that a longer one is not taken for its start.
    std::array<char, most_packet_bytes + 1> inbox_{};
    std::thread thread_;
};

Result<Line> Line::open(const Venue& venue, Session session) {
    const bool hosting = venue.role == Venue::Role::host;
    const Result<Address> address = Address::of(venue);
    if (!address) return fail("cannot {}: {}", hosting ? "host" : "join", address.error().message);
    auto parts = std::make_unique<Parts>(std::move(session), hosting);
    if (const Result<> opened = parts->open(*address); !opened)
        return fail("cannot {} {}: {}", hosting ? "host on" : "join", address->text(), opened.error().message);
    return Line(std::move(parts));
}

Line::Line(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Line::Line(Line&&) noexcept = default;
Line& Line::operator=(Line&&) noexcept = default;
Line::~Line() = default;

const std::string& Line::address() const { return parts_->address(); }

void Line::use(FunctionRef<void(Session&)> deed) { parts_->use(deed); }

bool Line::wait(Seconds most, FunctionRef<bool(const Session&)> condition) { return parts_->wait(most, condition); }

} // namespace gr::net
