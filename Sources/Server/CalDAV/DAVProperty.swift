import XML

/// The properties that something here has.
enum DAVProperty: CaseIterable {
    case resourceType, displayName, etag, contentType, ctag, components, color, order
    case currentPrincipal, principalURL, principalCollections, owner, privileges, reports
    case homeSet, userAddresses, syncToken, dataTypes, collations, largestTask, calendarData

    static let named = Dictionary(uniqueKeysWithValues: allCases.map { ($0.name, $0) })

    var name: XML.Name {
        switch self {
        case .resourceType: .dav("resourcetype")
        case .displayName: .dav("displayname")
        case .etag: .dav("getetag")
        case .contentType: .dav("getcontenttype")
        case .ctag: .calendarServer("getctag")
        case .components: .cal("supported-calendar-component-set")
        case .color: .apple("calendar-color")
        case .order: .apple("calendar-order")
        case .currentPrincipal: .dav("current-user-principal")
        case .principalURL: .dav("principal-URL")
        case .principalCollections: .dav("principal-collection-set")
        case .owner: .dav("owner")
        case .privileges: .dav("current-user-privilege-set")
        case .reports: .dav("supported-report-set")
        case .homeSet: .cal("calendar-home-set")
        case .userAddresses: .cal("calendar-user-address-set")
        case .syncToken: .dav("sync-token")
        case .dataTypes: .cal("supported-calendar-data")
        case .collations: .cal("supported-collation-set")
        case .largestTask: .cal("max-resource-size")
        case .calendarData: .cal("calendar-data")
        }
    }

    /// What `allprop` gives. The RFCs keep the others for those who name them.
    static let usual: [DAVProperty] = [
        .resourceType, .displayName, .etag, .contentType, .ctag, .components, .color, .order,
        .currentPrincipal,
    ]
}
