// The buildings, props and ground of each chunk, and the land and the river under them all.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Workaday

Node {
    id: city

    required property Stage stage
    required property LightMaps maps

    CityMaterial {
        id: buildingMaterial

        property vector4d highlight: city.stage.highlight
        property vector2d highlightHeights: city.stage.highlightHeights
        property real chosenBuilding: city.stage.chosenBuilding
        property vector4d halo: city.stage.halo
        property real stride: city.stage.stride
        property TextureInput moodMap: TextureInput {
            texture: city.maps.moods
        }
        property TextureInput windowMap: TextureInput {
            texture: city.maps.windows
        }

        maps: city.maps
        vertexShader: "shaders/building.vert"
        fragmentShader: "shaders/building.frag"
    }

    CityMaterial {
        id: propMaterial

        property vector3d ring: city.stage.ring

        maps: city.maps
        vertexShader: "shaders/prop.vert"
        fragmentShader: "shaders/plain.frag"
    }

    CityMaterial {
        id: groundMaterial

        property vector3d ring: city.stage.ring
        property vector4d highlight: city.stage.highlight

        maps: city.maps
        vertexShader: "shaders/ground.vert"
        fragmentShader: "shaders/ground.frag"
    }

    Repeater3D {
        model: city.stage.city.chunks

        Node {
            id: chunk

            required property ChunkSlot slot

            visible: slot.isUsed

            Model {
                geometry: chunk.slot.buildings
                materials: [buildingMaterial]
            }
            Model {
                geometry: chunk.slot.props
                materials: [propMaterial]
            }
            Model {
                geometry: chunk.slot.ground
                materials: [groundMaterial]
            }
        }
    }

    Model {
        geometry: city.stage.city.land
        materials: [groundMaterial]
    }

    Model {
        geometry: city.stage.city.river
        materials: CityMaterial {
            property real stride: city.stage.stride

            maps: city.maps
            vertexShader: "shaders/ground.vert"
            fragmentShader: "shaders/river.frag"
        }
    }
}
