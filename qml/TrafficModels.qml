// Vehicles, their beams, signals, the selection's way ahead, and the overlay of lanes.
import QtQuick
import QtQuick3D
import Workaday

Node {
    id: traffic

    required property VehicleLayer vehicles
    required property RoadLayer roads
    required property LightMaps maps
    required property real viewHeight

    visible: roads.hasRoads

    component Vehicles: Model {
        id: fleet

        required property LightMaps maps

        materials: CityMaterial {
            maps: fleet.maps
            vertexShader: "shaders/vehicle.vert"
            fragmentShader: "shaders/plain.frag"
        }
    }

    Vehicles {
        geometry: traffic.vehicles.car
        instancing: traffic.vehicles.cars
        maps: traffic.maps
    }
    Vehicles {
        geometry: traffic.vehicles.van
        instancing: traffic.vehicles.vans
        maps: traffic.maps
    }
    Vehicles {
        geometry: traffic.vehicles.lorry
        instancing: traffic.vehicles.lorries
        maps: traffic.maps
    }

    Model {
        geometry: traffic.vehicles.beam
        instancing: traffic.vehicles.beams
        visible: traffic.maps.lighting.night > 0.05
        materials: CityMaterial {
            maps: traffic.maps
            cullMode: Material.NoCulling
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: "shaders/beam.vert"
            fragmentShader: "shaders/beam.frag"
        }
    }

    Model {
        geometry: traffic.roads.post
        instancing: traffic.roads.posts
        materials: CityMaterial {
            maps: traffic.maps
            vertexShader: "shaders/signal.vert"
            fragmentShader: "shaders/plain.frag"
        }
    }

    Ribbons {
        geometry: traffic.roads.way
        visible: traffic.roads.hasWay
        maps: traffic.maps
        viewHeight: traffic.viewHeight
    }
    Ribbons {
        geometry: traffic.roads.lanes
        visible: traffic.roads.showsLanes
        showsThrough: false
        maps: traffic.maps
        viewHeight: traffic.viewHeight
    }
}
