import LarderCore
import SQLite

extension CalendarDay: Storable {}
