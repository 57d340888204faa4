import Household

let timerEndpoints: [Endpoint] = [
    Endpoint("GET", "/api/v1/timers") { call in
        try call.read { ["timers": try $0.timerStandings(at: call.households.now())] }
    },
    Endpoint("POST", "/api/v1/timers") { call in
        let new = try call.body(NewTimer.self)
        return try await call.write { try $0.startTimer(new) }
    },
    Endpoint("PATCH", "/api/v1/timers/{timer}") { call in
        let edit = try call.body(TimerEdit.self)
        return try await call.write { try $0.editTimer(call.timer, edit) }
    },
    Endpoint("DELETE", "/api/v1/timers/{timer}") { call in
        try await call.write { try $0.stopTimer(call.timer) }
    },
    Endpoint("POST", "/api/v1/timers/{timer}/restore") { call in
        try await call.write { try $0.restoreTimer(call.timer) }
    },
]

extension Call {
    fileprivate var timer: String { parameters["timer"] ?? "" }
}
