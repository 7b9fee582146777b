#include "map_probe.hpp"

#include <map.h>
#include <mapobject.h>
#include <mapreader.h>
#include <objectgroup.h>
#include <tilelayer.h>
#include <varianttomapconverter.h>

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>

namespace {

std::unique_ptr<Tiled::Map> load(const QString& name) {
    if (name.endsWith(".tmx")) return Tiled::MapReader().readMap(name);
    QFile file(name);
    file.open(QIODevice::ReadOnly);
    const QVariant tree = QJsonDocument::fromJson(file.readAll()).toVariant();
    return Tiled::VariantToMapConverter().toMap(tree, QFileInfo(name).dir());
}

std::uint64_t digest(const std::unique_ptr<Tiled::Map>& map) {
    std::uint64_t sum = 0;
    if (!map) return sum;
    for (Tiled::Layer* layer : map->layers()) {
        if (const Tiled::ObjectGroup* group = layer->asObjectGroup()) {
            for (const Tiled::MapObject* object : group->objects()) sum += object->property("worth").toInt();
        } else if (const Tiled::TileLayer* tiles = layer->asTileLayer()) {
            for (int y = 0; y < tiles->height(); ++y) {
                for (int x = 0; x < tiles->width(); ++x)
                    sum += std::uint64_t(tiles->cellAt(x, y).tileId() + 1) * (1 + x + 3 * y);
            }
        }
    }
    return sum;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    const QGuiApplication application(argc, argv); // its images need one
    bench::probe([&] { return load(QString::fromLocal8Bit(argv[1])); }, digest);
}
