// Hands texels to the scene's materials.
#pragma once

#include <QImage>
#include <QQuick3DTextureData>

namespace workaday {

/// One black texel at first, since Qt cannot bind an empty texture.
inline QQuick3DTextureData* makeTexture(QQuick3DTextureData::Format format, QObject* owner) {
    auto* texture = new QQuick3DTextureData;
    texture->setParent(owner);
    texture->setFormat(format);
    texture->setSize({1, 1});
    texture->setTextureData(QByteArray(4, 0));
    return texture;
}

inline void fillTexture(QQuick3DTextureData& texture, QSize size, const QByteArray& texels) {
    texture.setSize(size);
    texture.setTextureData(texels);
}

/// The picture must have the texture's format.
inline void fillTexture(QQuick3DTextureData& texture, const QImage& picture) {
    fillTexture(texture, picture.size(),
                {reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()});
}

} // namespace workaday
